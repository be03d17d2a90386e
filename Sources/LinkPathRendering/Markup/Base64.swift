internal import CGLib

/// By GLib, which HarfBuzz loads anyway. Foundation would double the command's start-up.
package func base64(_ bytes: [UInt8]) -> String {
  let encoded: UnsafeMutablePointer<CChar> = g_base64_encode(bytes, gsize(bytes.count))
  defer { g_free(encoded) }
  return String(cString: encoded)
}
