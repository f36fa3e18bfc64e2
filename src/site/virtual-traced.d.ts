/** The rest of the name is a file's path in `src/algorithms`, with no extension. */
declare module 'virtual:gliderbook/traced/*' {
  const traced: import('gliderbook/kit').Traced;
  export default traced;
}
