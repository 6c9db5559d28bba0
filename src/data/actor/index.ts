import { CharacterModel } from "./character.ts";
import { CreatureModel } from "./creature.ts";

/** The Earthdawn actor types, in the order of the compendium browser's filter. */
export const ACTOR_MODELS = { creature: CreatureModel, character: CharacterModel };
