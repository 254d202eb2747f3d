package demo;

final class Scan {
  private Scan() {}

  static int piece(String text, int offset) {
    return Math.min(offset + 1, text.length());
  }
}
