@_exported import LinkPath
@_exported import LinkPathMenu
