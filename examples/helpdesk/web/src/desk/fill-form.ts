type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Fills a form that opts in with `data-fillable`, and never submits it. The model reads the result or the error. */
export function fillForm(id: string, data: Record<string, unknown>): { filled: string[]; skipped: string[] } {
  const form = document.querySelector(`form[data-fillable="${CSS.escape(id)}"]`);
  if (!form) throw new Error(`The page has no form "${id}".`);

  const result = { filled: [] as string[], skipped: [] as string[] };
  for (const [name, value] of Object.entries(data)) {
    const field = form.querySelector<Field>(`[name="${CSS.escape(name)}"]`);
    const text = String(value ?? '');
    if (field) field.value = text;
    // A select or a number field drops a value that it cannot hold.
    result[field?.value === text ? 'filled' : 'skipped'].push(name);
    field?.animate({ backgroundColor: ['#5eead466', 'transparent'] }, 1500);
  }
  return result;
}
