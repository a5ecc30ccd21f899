// A button that prints the page. page.css says what is left off the paper.

export default component(({ root, data }) => {
  const button = root.querySelector("button");
  button.textContent = data.label;
  button.onclick = () => print();
});
