/** Two mistakes for the linter to find. */
class Sloppy {
  private String name;

  void rename(String name) {
    name = name;
  }

  boolean isRoot() {
    return name == "root";
  }
}
