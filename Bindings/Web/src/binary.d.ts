// The build writes binary.js, which holds the WebAssembly module. Its functions are in the Swift folder.

/** A letter for each byte, with the bit of 64 flipped. */
export const binary: string

export interface SwiftFunctions {
  memory: WebAssembly.Memory
  reserve_input(count: number): number
  output_start(): number

  wrap(paddingWidth: number, paddingHeight: number, radius: number, isContinuous: boolean, minStep: number): number
  morph(firstCount: number, progress: number): number
  matched_end(firstCount: number, isSecond: boolean): number

  usual_hold_duration(): number
  create_gesture(holdDuration: number): number
  destroy_gesture(gesture: number): void
  reduce_motion(gesture: number, isReduced: boolean): void
  send_event(gesture: number, name: number, time: number, pointer: number, x: number, y: number, amount: number): number
  present_menu(gesture: number, time: number, isOpenAlready: boolean): number
  gesture_frame(gesture: number, time: number): number
}
