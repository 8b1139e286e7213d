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

async function send(form) {
  const { address, body } = form.elements;
  const reply = form.querySelector(".reply");
  const button = form.querySelector("button");
  const status = element("p", { textContent: "Waiting…" });
  const request = { method: form.dataset.method };
  if (body) {
    // A route that takes files can tell YAML, CSV and a text network apart by itself.
    const json = /^\s*[{[]/.test(body.value);
    request.headers = { "Content-Type": json ? "application/json" : "text/plain" };
    request.body = body.value;
  }
  reply.replaceChildren(status);
  button.disabled = true;
  try {
    const response = await fetch(address.value, request);
    status.textContent = `${response.status} ${response.statusText}`;
    status.className = response.ok ? "done" : "failed";
    reply.append(await shown(response));
  } catch {
    status.textContent = "No reply. Is the address a path on this server, and is it running?";
    status.className = "failed";
  }
  button.disabled = false;
}

for (const form of document.querySelectorAll("form.trial")) {
  const command = form.querySelector(".curl");
  command.textContent = command.textContent.replace(/http:\/\/[^/]+/, location.origin);
  form.querySelector("button").hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form);
  });
}
