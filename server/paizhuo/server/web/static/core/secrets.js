/** 192 random bits, in hex. Unlike randomUUID, this also works on plain http. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
