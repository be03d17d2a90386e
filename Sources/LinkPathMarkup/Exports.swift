@_exported import LinkPathText
