// A library of the test's own, with its private database and its server.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

/** @param {string} name */
export const sourcePath = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

const BINARY = process.env.LISTREADER_BINARY ?? sourcePath("build/listreader");

export class Library {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "listreader-page-"));
  #environment = {
    ...process.env,
    LISTREADER_DB: "",
    LISTREADER_HOME: path.join(this.folder, "home"),
  };
  /** @type {import("node:child_process").ChildProcess | null} */
  #server = null;
  address = "";

  constructor() {
    fs.chmodSync(this.folder, 0o755); // under root, the user postgres must be able to enter it
  }

  /** The output of a command that must succeed. @param {string[]} args */
  run(...args) {
    return execFileSync(BINARY, args, {
      env: this.#environment,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  }

  /** @param {string} query */
  sql(query) {
    return this.run("db", "psql", "-XqAt", "-v", "ON_ERROR_STOP=1", "-c", query).trimEnd();
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  write(name, content) {
    const file = path.join(this.folder, name);
    fs.writeFileSync(file, content);
    return file;
  }

  /**
   * Stores the example with its form and, if asked, its answers.
   * @param {string} book
   * @param {{answered: boolean}} options
   */
  addExample(book, { answered }) {
    const example = sourcePath("examples/parish");
    this.run(
      "ingest",
      `${example}/kirkwhinny.txt`,
      "--book",
      book,
      "--form",
      `${example}/form.yaml`,
    );
    if (answered) this.run("label", book, `${example}/answers.xml`);
  }

  /**
   * The book's answers, each as its text and its "label=text" pairs.
   * @param {string} book
   * @returns {string[][]}
   */
  answers(book) {
    return jsonLines(this.run("answers", book)).map(({ text, fields }) => [
      text,
      ...fields.map((/** @type {any} */ field) => `${field.label}=${field.text}`),
    ]);
  }

  /**
   * Gives answers through the server, which is quicker than a command.
   * @param {string} book
   * @param {string} body Tagged text, or JSON Lines.
   */
  async label(book, body) {
    const response = await fetch(`${this.address}api/work?book=${book}&name=answers`, {
      method: "POST",
      body,
    });
    assert.equal(response.status, 200, await response.text());
  }

  async serve() {
    const server = spawn(BINARY, ["serve", "--port", "0"], {
      env: this.#environment,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#server = server;
    for await (this.address of readline.createInterface(server.stdout)) return;
    assert.fail("the server printed no address");
  }

  /** Returns the exit status. @param {NodeJS.Signals} signal */
  async stopServer(signal) {
    const server = this.#server;
    this.#server = null;
    return server?.kill(signal) ? (await once(server, "exit"))[0] : server?.exitCode;
  }

  async close() {
    const status = await this.stopServer("SIGTERM");
    this.run("db", "stop");
    fs.rmSync(this.folder, { recursive: true });
    assert.equal(status, 0);
  }

  /**
   * @param {string} call
   * @param {object} [message] With one, it is a POST.
   */
  request(call, message) {
    return fetch(
      `${this.address}api/${call}`,
      message && { method: "POST", body: JSON.stringify(message) },
    );
  }

  /**
   * The last line of the reply to a call that must succeed.
   * @param {string} call
   * @param {object} [message]
   */
  async call(call, message) {
    const response = await this.request(call, message);
    const body = await response.text();
    assert.equal(response.status, 200, body);
    return jsonLines(body).at(-1);
  }

  /**
   * Sends files as the page does, and gives {result} or {error}.
   * @param {Record<string, string | Buffer>} contents By name.
   * @param {object} options
   */
  async upload(contents, options = {}) {
    const files = Object.entries(contents).map(([name, content]) => ({
      name,
      size: Buffer.byteLength(content),
    }));
    const list = `${JSON.stringify({ folder: "dropped", files, ...options })}\n`;
    const body = Buffer.concat([list, ...Object.values(contents)].map((part) => Buffer.from(part)));
    const response = await fetch(`${this.address}api/books`, { method: "POST", body });
    const reply = await response.text();
    return response.ok ? jsonLines(reply).at(-1) : { error: reply };
  }
}

/**
 * @param {string} text
 * @returns {any[]}
 */
export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
