const CAUSES: ReadonlyMap<string, string> = new Map([
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['SQLITE_FULL', 'the disk is full'],
  ['EEXIST', 'it is a file, not a folder'],
  ['ENOTDIR', 'part of the path is a file, not a folder'],
  ['ENOENT', 'there is no such file or folder'],
  ['EISDIR', 'it is a folder, not a file'],
  ['SQLITE_NOTADB', 'the database file there is not an SQLite database'],
  ['EADDRINUSE', 'the port is in use'],
  ['EADDRNOTAVAIL', 'that is not an address of this machine'],
  ['ENOTFOUND', 'the name is not known'],
  ['EAI_AGAIN', 'the name is not known'],
]);

/** Why the system refused, as a clause. */
export function causeOf(error: unknown): string {
  const { code = '', message = String(error) } = error as Partial<NodeJS.ErrnoException>;
  return CAUSES.get(code) ?? message.replace(/\s+/g, ' ');
}
