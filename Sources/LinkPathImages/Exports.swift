@_exported import LinkPathDisplay
