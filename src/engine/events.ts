/** What every event has. Later releases may add events, so pass over a `type` that you do not know. */
export interface BaseEvent<Type extends string = string> {
  /** What happened. */
  type: Type;
  /** The `seq` that the view had before the action. */
  seq: number;
}

/** An event about one player. */
export interface PlayerEvent<Type extends string> extends BaseEvent<Type> {
  /** Their id. */
  player: string;
}

/** A player threw dice. */
export interface RolledEvent extends PlayerEvent<"rolled"> {
  /** The faces, in the order thrown. */
  dice: number[];
}
