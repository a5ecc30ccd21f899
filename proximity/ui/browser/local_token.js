// Fetch the token that only a browser on the server's own machine can reach: see ui/server/host_door.py.

export default component(({ root, data, send }) => {
  root.send = send;
  if (root.address === data.address) return;
  root.address = data.address; // none once admitted, and the same again if the server forgets the visit
  if (!data.address) return;
  fetch(data.address)
    .then((reply) => reply.text())
    .then((token) => root.send(token))
    .catch(() => {}); // the teacher is asked for the passphrase
});
