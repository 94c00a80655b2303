import { button } from "./controls.js";
import { h } from "./dom.js";
import { messageOf } from "./notices.js";

/**
 * Shows a modal form. It stays open, with the message, if `submit` throws.
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {import("./dom.js").Child[]} dialog.content
 * @param {string} [dialog.action] The main button. Without one, the dialog only informs.
 * @param {(values: Record<string, string>, closed: AbortSignal) => unknown} [dialog.submit]
 * @param {boolean} [dialog.dangerous]
 * @returns {Promise<boolean>} Whether it was submitted.
 */
export function showDialog({ title, content, action, submit, dangerous }) {
  const closed = new AbortController();
  const problem = h("p", { class: "problem", role: "alert" });
  const main = h("button", { class: dangerous ? "danger" : "primary" }, action);
  const cancel = button(action ? "Cancel" : "Close", () => dialog.close());
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    content,
    problem,
    h("div", { class: "row end" }, cancel, action && main),
  );
  const dialog = h("dialog", { "aria-label": title }, form);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(
      [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]),
    );
    main.disabled = true;
    problem.textContent = "";
    try {
      await submit?.(values, closed.signal);
      dialog.close("submitted");
    } catch (error) {
      problem.textContent = messageOf(error);
      main.disabled = false;
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      closed.abort();
      dialog.remove();
      resolve(dialog.returnValue === "submitted");
    });
  });
}
