// The Share button. Copying has to happen here, within the click, or the browser refuses it.

export default function ({ parentElement, setTriggerValue }) {
  parentElement.querySelector("button").onclick = async () => {
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    setTriggerValue("share", { address: location.href, copied: Boolean(copied) });
  };
}
