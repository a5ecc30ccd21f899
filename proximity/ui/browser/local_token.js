// Fetch the token that only a browser on the server's own machine can reach: see ui/server/host_door.py.

export default component(({ root, data, send }) => {
  root.send = send;
  if (!data.address || root.asked === data.address) return;
  root.asked = data.address;
  fetch(data.address)
    .then((reply) => reply.text())
    .then((token) => root.send(token))
    .catch(() => {}); // the teacher is asked for the passphrase
});
