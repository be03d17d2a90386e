import CSDL

do {
  try Viewer(isVerbose: CommandLine.arguments.contains("--verbose")).run()
} catch {
  print("viewer: \(error)")
  exit(1)
}
