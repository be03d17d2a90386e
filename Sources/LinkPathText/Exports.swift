@_exported import LinkPathCore
