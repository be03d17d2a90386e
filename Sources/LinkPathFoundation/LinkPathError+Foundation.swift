public import Foundation

extension LinkPathError: LocalizedError {
  /// The message, so that `localizedDescription` names the cause.
  public var errorDescription: String? { message }
}
