// Makes each example on /docs a form that can be changed and sent.

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// A list of dice reads better on one line.
function pretty(value) {
  const joined = (list) => list.replace(/\s+/g, "").replaceAll(",", ", ");
  return JSON.stringify(value, null, 2).replace(/\[\n[-\d,\s]+\]/g, joined);
}

async function shown(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (/json|yaml|^text/.test(type)) {
    const text = type.includes("json") ? pretty(await response.json()) : await response.text();
    return element("pre", { textContent: text, tabIndex: 0 });
  }
  const address = URL.createObjectURL(await response.blob());
  if (type.startsWith("image/")) return element("img", { src: address, alt: "The reply" });
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition"))?.[1] ?? "reply";
  return element("a", { href: address, download: name, textContent: `Save ${name}` });
}

/** The request that a form stands for, as `fetch` takes it. */
function requestOf(form) {
  const { body, file, key } = form.elements;
  const { method } = form.dataset;
  const headers = key ? { Authorization: `Bearer ${key.value.trim() || "KEY"}` } : {};
  if (file) headers["Content-Type"] = "application/octet-stream";
  if (!body) return { method, headers, body: file?.files[0] };
  // A route that takes files can tell YAML, CSV and a text network apart by itself.
  const type = /^\s*[{[]/.test(body.value) ? "application/json" : "text/plain";
  return { method, headers: { ...headers, "Content-Type": type }, body: body.value };
}

/** The same request as a command. `saves` is whether the route's usual reply is a PDF. */
function curl(form, saves) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const { method, headers, body } = requestOf(form);
  const typed = form.elements.address.value;
  let address;
  try {
    address = new URL(typed, location.href);
  } catch {
    return "That is not an address.";
  }
  const format = address.searchParams.get("format") ?? "pdf";
  return [
    // Without -g, curl takes brackets for a range of addresses.
    `curl ${/[[{]/.test(address.href) ? "-g " : ""}${quoted(address.href)}`,
    method === "DELETE" && "-X DELETE",
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    form.elements.file && `--data-binary ${quoted(`@${body?.name ?? "FILE"}`)}`,
    // -d would take a network that starts with a seat, @Ada, for the name of a file.
    form.elements.body && `${body.startsWith("@") ? "--data-raw" : "-d"} ${quoted(body)}`,
    saves && `-o out.${format.replace(/\W/g, "")}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

/** Puts a table that was just made, and its key, in the forms of its routes. */
function sitAt({ id, key }) {
  for (const { form } of document.querySelectorAll("input[name=key]")) {
    const { address } = form.elements;
    address.value = address.value.replace(/tables\/[^/?]*/, `tables/${id}`);
    form.elements.key.value = key;
    form.dispatchEvent(new Event("input"));
  }
}

async function send(form) {
  const reply = form.querySelector(".reply");
  const button = form.querySelector("button");
  const status = element("p", { textContent: "Waiting…" });
  reply.replaceChildren(status);
  button.disabled = true;
  try {
    const response = await fetch(form.elements.address.value, requestOf(form));
    status.textContent = `${response.status} ${response.statusText}`;
    status.className = response.ok ? "done" : "failed";
    if (response.ok && form.closest("#make_table")) sitAt(await response.clone().json());
    if (response.status !== 204) reply.append(await shown(response));
  } catch {
    status.textContent = "No reply. Is the address a path on this server, and is it running?";
    status.className = "failed";
  }
  button.disabled = false;
}

for (const form of document.querySelectorAll("form.trial")) {
  const command = form.querySelector(".curl");
  const saves = command.textContent.endsWith("out.pdf");
  const update = () => (command.textContent = curl(form, saves));
  form.addEventListener("input", update);
  // Not at once: a browser restores the fields after a reload or Back, and says nothing.
  addEventListener("pageshow", () => setTimeout(update));
  form.querySelector("button").hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form);
  });
}
