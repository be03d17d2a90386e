@_exported import LinkPathDisplay
@_exported import LinkPathMenu
