// The build writes binary.js, which holds the WebAssembly module. Its functions are in Swift/Exports.swift.
export const exports: {
  memory: WebAssembly.Memory
  reserve_input(count: number): number
  output_start(): number
  wrap(paddingWidth: number, paddingHeight: number, radius: number, isContinuous: boolean, minStep: number): number
  morph(firstCount: number, progress: number): number
  matched_end(firstCount: number, isSecond: boolean): number
}
