// For a file of browser tests: one library and one user, from its first test to its last.
import { after } from "node:test";
import { Library } from "./library.js";
import { User } from "./user.js";

export const library = new Library();
await library.serve();
export const user = await User.arrive(library);

after(() => user.leave().finally(() => library.close()));
