// Requests to the server. Storage is kept apart by port, as cookies are not.

/** Move a token out of the address, where it would be bookmarked or shown on a shared screen. */
export function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  localStorage.setItem("token", token);
  history.replaceState(null, "", "/");
}

async function post(path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}` };
  const response = await fetch(`/api/${path}`, { method: "POST", headers, body }).catch(() => {
    throw new Error("The server does not answer. Is “researcher serve” still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

export const call = (action, fields = {}) => post(action, JSON.stringify(fields));

export const upload = (file, name) => post(`upload?${new URLSearchParams({ name })}`, file);

export const archive = {
  whole: true,
  overview: (figure) => call("overview", figure),
  text: (figure, target) => call("text", { ...figure, ...target }),
};
