/// The one version number of the command, the libraries and the packages. The build scripts read it from this line.
package let linkPathVersion: String = "1.1.0"
