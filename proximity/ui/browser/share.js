// The Share button. The link has to wait for whatever was still being typed, but a browser only
// lets a page copy within the click. So the clipboard is given a promise of the link.

// A host such as Community Cloud frames the app, and its own address is the one to pass on.
function publicAddress() {
  const address = new URL(location.href);
  const isEmbedded = address.searchParams.has("embed");
  try {
    if (!isEmbedded) address.pathname = window.top.location.pathname;
  } catch {
    // The frame is on another site, so its own address is the one that opens the app.
  }
  address.searchParams.delete("present"); // a student gets a normal page
  address.searchParams.delete("embed");
  address.searchParams.delete("embed_options");
  return address.href;
}

async function copy(promisedText) {
  const blob = promisedText.then((text) => new Blob([text], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false; // not allowed here: the dialog asks the user to copy it
  }
}

export default component(({ root, send, settled }) => {
  root.querySelector("button").onclick = async () => {
    const address = settled().then(publicAddress);
    const copied = await copy(address);
    send({ address: await address, copied });
  };
});
