/** Copies a field's text, and leaves it selected. False when the browser would not. */
export async function copyText(field: HTMLTextAreaElement): Promise<boolean> {
  field.select();
  // A page that came over plain HTTP has no clipboard object.
  return (
    navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand('copy')
  );
}

export const isLocalLink = (link: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
