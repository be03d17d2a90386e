import Foundation
import LinkPathJSON

/// The outcome of a bash script, run in a folder of its own with the `linkpath` under test on its path.
struct Shell {
  let status: Int32
  let output: String
  let errors: String

  init(_ script: String, input: String = "", files: [String: [UInt8]] = [:]) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder.appending(path: "work"), withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (name, bytes) in files { try Data(bytes).write(to: folder.appending(path: "work/\(name)")) }
    try Data(input.utf8).write(to: folder.appending(path: "in"))
    try Data(script.utf8).write(to: folder.appending(path: "script"))

    let products = URL(filePath: CommandLine.arguments[0]).deletingLastPathComponent().path
    let command =
      "cd '\(folder.path)/work' && PATH='\(products)':$PATH ROOT='\(projectRoot)' timeout 120 bash ../script <../in >../out 2>../err"
    var (process, result) = (pid_t(), Int32())
    let arguments = ["bash", "-c", command].map { (word: String) in strdup(word) } + [nil]
    let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in arguments + environment { free(string) } }
    guard posix_spawnp(&process, "bash", nil, nil, arguments, environment) == 0 else { throw POSIXError(.ENOENT) }
    while waitpid(process, &result, 0) < 0, errno == EINTR {}
    status = result >> 8
    // `Data(contentsOf:)` leaks on an empty file, which AddressSanitizer would report.
    func text(in name: String) throws -> String {
      String(
        decoding: try FileHandle(forReadingFrom: folder.appending(path: name)).readToEnd() ?? Data(), as: UTF8.self)
    }
    (output, errors) = (try text(in: "out"), try text(in: "err"))
  }

  var json: JSONValue { get throws { try JSONValue(parsing: output) } }
  var jsonLines: [JSONValue] {
    get throws { try output.split(separator: "\n").map { try JSONValue(parsing: String($0)) } }
  }
}

extension JSONValue {
  subscript(index: Int) -> JSONValue? { array.flatMap { $0.indices.contains(index) ? $0[index] : nil } }
}
