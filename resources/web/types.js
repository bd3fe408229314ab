// The shapes of docs/class-api.md, for the type checker. No browser loads this file.

/**
 * @typedef {'black' | 'white'} Colour
 * @typedef {'host' | 'guest'} Seat
 * @typedef {{type: string, [field: string]: unknown}} Action
 * @typedef {{fouls: string[], row?: string[], zone?: string[], twins?: Record<string, string>}} Marks
 *
 * @typedef {object} Tower
 * @property {'hanoi'} kind
 * @property {string} state
 * @property {number} moves
 * @property {boolean} done
 * @property {'adjacent' | 'cyclic'} [rule]
 * @property {number} [best]
 * @property {string} [minimum]
 *
 * @typedef {'not-largest' | 'not-smallest' | 'smaller-from-larger' | 'forgot-loan' | 'column'} Slip
 *
 * @typedef {object} BlackHole
 * @property {'black-hole'} kind
 * @property {number} digits
 * @property {'pick' | 'arrange' | 'subtract' | 'done'} stage
 * @property {{high: string, low: string, difference: string}[]} steps
 * @property {string} [start]
 * @property {string} [number]
 * @property {string} [high]
 * @property {string} [low]
 * @property {{kind: Slip, column: number}} [slip]
 *
 * @typedef {object} Question
 * @property {'question'} kind
 * @property {string} text
 * @property {string[]} choices
 * @property {?string} answer
 * @property {boolean} revealed
 * @property {?string} [right]
 *
 * @typedef {object} Puzzles
 * @property {'puzzles'} kind
 * @property {number} index
 * @property {boolean[]} solved
 * @property {{rule: string, size: number, toMove: Colour, black: string[], white: string[],
 *             goal: 'win' | 'defend', theme: string}} puzzle
 * @property {string[]} moves
 * @property {'asking' | 'judging' | 'wrong' | 'solved'} phase
 * @property {string} [verdict]
 * @property {Marks} marks
 *
 * @typedef {object} Terms
 * @property {'freestyle' | 'standard' | 'renju'} rule
 * @property {number} size
 * @property {Colour} colour
 * @property {'free' | 'swap2' | 'yamaguchi'} opening
 * @property {?{initial: number, increment: number}} clock
 *
 * @typedef {object} Game
 * @property {number} revision
 * @property {number} game
 * @property {'waiting' | 'playing' | 'over'} phase
 * @property {Terms['rule']} rule
 * @property {number} size
 * @property {Seat} black
 * @property {string[]} moves
 * @property {?(Terms & {id: number, kind: 'play' | 'undo' | 'draw', by: Seat})} offer
 * @property {?(Colour | 'draw')} winner
 * @property {?string} ending
 * @property {?Seat} turn
 * @property {'move' | 'three-stones' | 'first-choice' | 'two-stones' | 'last-choice' | 'named-opening' |
 *     'fifth-count' | 'swap-choice' | 'fourth' | 'offer-fifths' | 'keep-fifth'} due
 * @property {number} [fifthCount]
 * @property {string[]} [fifths]
 * @property {?{host: number, guest: number, running: ?Seat}} clocks
 * @property {boolean} paused
 * @property {{host: string, guest: string}} names
 *
 * @typedef {object} Gobang
 * @property {'gobang'} kind
 * @property {Game} game
 * @property {Marks} marks
 * @property {?Seat} seat
 * @property {?Colour} colour
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {number} [timeLeft]
 * @property {string} [system]
 * @property {Terms} [proposal]
 *
 * @typedef {object} Standings
 * @property {'standings'} kind
 * @property {{rank: number, name: string, points: number, isOwn: boolean}[]} table
 * @property {boolean} bye
 * @property {boolean} resting
 * @property {boolean} closed
 * @property {boolean} finished
 * @property {Gobang} [last]
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {number} [timeLeft]
 *
 * @typedef {Tower | BlackHole | Question | Puzzles | Gobang | Standings} Activity
 *
 * @typedef {object} State
 * @property {number} version
 * @property {number} seq
 * @property {string} name
 * @property {boolean} paused
 * @property {boolean} closed
 * @property {boolean} [isTable]
 * @property {number} activityNumber
 * @property {?Activity} activity
 *
 * @typedef {{kind: 'class' | 'table', hasCode: boolean}} About
 */

/**
 * Sends an action. It resolves with the code of a refusal, or with null once it is confirmed.
 * @typedef {(action: Action) => Promise<?string>} Act
 */

/**
 * What the page shows for one kind of activity.
 * @template Shown
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(activity: Shown) => void} show
 * @property {(key: string) => boolean} [press] Returns whether the key meant anything.
 * @property {() => void} [tick] Is called several times a second.
 */

export {};
