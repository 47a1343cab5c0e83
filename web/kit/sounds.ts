// Sounds and music from a game's assets/.
import { assetUrl } from "../page";
import { warn } from "./warnings";

/**
 * A file that fails to load or decode becomes a short silence, since browsers decode different
 * formats.
 */
export async function soundFrom(context: BaseAudioContext, file: string): Promise<AudioBuffer> {
  try {
    const response = await fetch(assetUrl(file));
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch (error) {
    warn(`The sound "${file}" is skipped: ${(error as Error).message}`);
    return context.createBuffer(1, 128, context.sampleRate);
  }
}
