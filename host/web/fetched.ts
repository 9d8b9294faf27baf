/** Adds a script or a style sheet to the page, and waits for it. */
export function fetched(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error("It could not be fetched."));
    document.head.append(element);
  });
}
