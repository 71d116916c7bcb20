package io.wiredesk.config;

/** A line of a file. */
record Place(String file, int line) {
  FileFault.Refusal refuse(String message) {
    return new FileFault(file, line, message).refusal();
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
