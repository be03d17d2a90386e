@_exported import LinkPathGeometry
@_exported import LinkPathText
