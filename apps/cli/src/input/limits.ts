/** The longest line or JSON value that is read. Node's strings stop at twice this. */
export const MAX_VALUE_SIZE = 256 * 2 ** 20;
export const TOO_LARGE = "holds a JSON value of more than 256 MB. Write one record a line, as `jq -c '.[]'` does.";

/** Stands for bytes that are not UTF-8. JSON forbids it everywhere, so the damage cannot be read as text. */
export const BAD_BYTE = "\0";
