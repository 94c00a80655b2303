// Finding a name from the page's first screen.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { Library } from "./support/library.js";
import { User } from "./support/user.js";

const library = new Library();
/** @type {User} */
let user;

before(async () => {
  library.addExample("parish", { answered: true });
  library.run("extract", "parish");
  await library.serve();
  user = await User.arrive(library);
});

after(async () => {
  await user.leave().finally(() => library.close());
});

it("finds a name in another spelling, opens its record, and keeps the hits for Back", async () => {
  await user.visit("");
  await user.page.getByRole("searchbox").pressSequentially("patrick cairnly");
  await user.sees("Spelt otherwise");
  const hit = user.page.getByRole("link", { name: /^Cairnley, Patrick/ });
  await hit.waitFor();
  await user.checkAccessibility();
  await hit.click();
  await user.settled();
  assert.match(user.page.url(), /review\?book=parish&page=2&start=521/);
  await user.page.goBack();
  await hit.waitFor();
  await user.page.getByRole("searchbox").fill("Nobody");
  await user.sees("0 records");
});
