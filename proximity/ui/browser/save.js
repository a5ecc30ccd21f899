// Save a file once, and tell the server that it can let go of it.

export default component(({ data, send }) => {
  const saved = (window.proximityJournal.savedFiles ??= new Set());
  if (saved.has(data.token)) return;
  saved.add(data.token);
  const text = atob(data.content);
  const bytes = new Uint8Array(text.length);
  for (let k = 0; k < text.length; k++) bytes[k] = text.charCodeAt(k);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = data.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  send(data.token);
});
