import type { ItemModelClasses } from "../data/item/models.ts";
import type { ChangeCardModel } from "../data/message/change-card.ts";
import type { RequestCardModel } from "../data/message/request-card.ts";
import type { RoundCardModel } from "../data/message/round-card.ts";
import type { TestCardModel } from "../data/message/test-card.ts";
import type { WeaveCardModel } from "../weave/data/card.ts";
import type { TimedEffectData } from "../rules/effect-snapshot.ts";
import type { CircleGrants } from "../rules/items/discipline.ts";
import type { CombatRecord } from "../rules/party/combat-history.ts";
import type { AstralRegion } from "../rules/constants.ts";
import type { CharacterModel } from "../data/actor/character.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import type { CasterModel } from "../weave/data/caster.ts";
import type { MobModel } from "../weave/data/mob.ts";
import type { WeaveSpellModel } from "../weave/data/weave-spell.ts";
import type { WeaveItemModel } from "../weave/data/weave-item.ts";
import type { Intent } from "../rules/changes/intents.ts";
import type { ActorChange } from "../rules/changes/actor-change.ts";
import type { TestData } from "../rules/checks/test-data.ts";
import type { WeaveIntent } from "../weave/rules/intents.ts";
import type { WeaveChange } from "../weave/rules/snapshot.ts";
import type { Corrections } from "../workflows/compendium/corrections.ts";
import type { TextHashes } from "../rules/compendium/text-hashes.ts";
import type { ActionHookConfig } from "../workflows/action-hooks.ts";
import type { MigrationState } from "../data/format.ts";

// This is a .ts file because, in a .d.ts file, `skipLibCheck` would hide a wrong import and make `system` an `any`.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      character: typeof CharacterModel;
      creature: typeof CreatureModel;
      caster: typeof CasterModel;
      mob: typeof MobModel;
    };
    Item: ItemModelClasses & {
      weaveSpell: typeof WeaveSpellModel;
      weaveItem: typeof WeaveItemModel;
    };
    ChatMessage: {
      test: typeof TestCardModel;
      change: typeof ChangeCardModel;
      round: typeof RoundCardModel;
      request: typeof RequestCardModel;
      weave: typeof WeaveCardModel;
    };
  }
  interface FlagConfig {
    Item: { earthdawn1e: { given?: TextHashes; record?: string } };
    User: { earthdawn1e: { lease?: string; echo?: string; cancelledRequest?: string } };
    Scene: { earthdawn1e: { format?: number; region?: AstralRegion } };
    ActiveEffect: { earthdawn1e: { format?: number; timed?: TimedEffectData; secret?: string; record?: string } };
  }
  interface SettingConfig {
    "earthdawn1e.attackersApply": boolean;
    "earthdawn1e.revealCreatures": boolean;
    "earthdawn1e.weave": boolean;
    "earthdawn1e.format": number;
    "earthdawn1e.migration": MigrationState;
    /** The id of the page that last claimed the migration. */
    "earthdawn1e.migrationPage": string;
    "earthdawn1e.fights": readonly CombatRecord[];
    /** Keyed by Discipline content id, then by Circle. */
    "earthdawn1e.circleAnswers": Partial<Record<string, Partial<Record<number, CircleGrants>>>>;
    /** Keyed by content key (item type and content id). */
    "earthdawn1e.corrections": Corrections;
  }
  namespace Hooks {
    interface HookConfig extends ActionHookConfig {
      "earthdawn1e.corrected": () => void;
      "babele.init": (babele: { registerMapping: (mapping: object) => void }) => void;
    }
  }
}

declare module "../data/actor/ruleset-config.ts" {
  interface RulesetConfig {
    earthdawn: { intent: Intent; change: ActorChange };
    weave: { intent: WeaveIntent; change: WeaveChange };
  }
}

declare module "../operations/rulesets.ts" {
  interface OperationResult {
    /** The Knockdown Test that an Earthdawn operation caused, with its rolls as JSON. */
    knockdown?: { facts: TestData; rolls: string[] };
  }
}

declare global {
  interface ReadyGame {
    /** The Dice So Nice module's API. */
    dice3d?: { waitFor3DAnimationByMessageID(messageId: string | null): Promise<unknown> };
  }
}
