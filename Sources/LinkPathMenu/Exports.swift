@_exported import LinkPathGeometry
