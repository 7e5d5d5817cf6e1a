// A tool can return any value at all. These functions look into one without running its getters and without throwing.

export function isArray(value: unknown): value is readonly unknown[] {
  try {
    return Array.isArray(value);
  } catch {
    // A revoked proxy.
    return false;
  }
}

export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isObject(value: unknown): value is object {
  return isContainer(value) && !isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

export function propertyOf(value: unknown, key: string | number): PropertyDescriptor | undefined {
  try {
    return isContainer(value) ? Object.getOwnPropertyDescriptor(value, key) : undefined;
  } catch {
    return undefined;
  }
}

/** The value of an own property. A getter reads as undefined. */
export function fieldOf(value: unknown, key: string | number): unknown {
  return propertyOf(value, key)?.value;
}

export function keysOf(value: unknown): string[] {
  try {
    return isContainer(value) ? Object.keys(value) : [];
  } catch {
    return [];
  }
}

/** The elements of an array, or none for any other value. Holes are left out, so a vast sparse array costs nothing. */
export function elementsOf(value: unknown): unknown[] {
  if (!isArray(value)) return [];
  const elements: unknown[] = [];
  const length = Number(fieldOf(value, "length"));
  for (let index = 0; index < length; index++) {
    const property = propertyOf(value, index);
    if (!property) return keysOf(value).map((key) => fieldOf(value, key));
    elements.push(property.value);
  }
  return elements;
}
