/** Whose models can verify a signature. */
export type Signer = "claude" | "gemini" | "openai";

const SIGNED = /^thinkcheck (claude|gemini|openai) (.*)$/s;

/** What the mocks issue in place of a vendor's opaque signature. It holds what it signs, so no mock keeps state. */
export function sign(signer: Signer, reasoning: string): string {
  return Buffer.from(`thinkcheck ${signer} ${reasoning}`).toString("base64");
}

/** Undefined for a signature that no mock issued, such as one that a test made up. Nothing can be said against that. */
function readSignature(signature: unknown): { signer: string; reasoning: string } | undefined {
  const text = typeof signature === "string" ? Buffer.from(signature, "base64").toString() : "";
  const [, signer, reasoning = ""] = SIGNED.exec(text) ?? [];

  return signer === undefined ? undefined : { signer, reasoning };
}

/** The reasoning that this signer's signature stands for. */
export function signedReasoning(signer: Signer, signature: unknown): string | undefined {
  const signed = readSignature(signature);

  return signed?.signer === signer ? signed.reasoning : undefined;
}

export function isFromAnotherSigner(signer: Signer, signature: unknown): boolean {
  return (readSignature(signature)?.signer ?? signer) !== signer;
}
