export const nameOf = ({ id, name }: { id: number; name: string | null }): string =>
  name ?? `Tournament ${id}`;
