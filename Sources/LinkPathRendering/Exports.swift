@_exported import LinkPath
