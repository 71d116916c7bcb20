package io.wiredesk.config;

import io.wiredesk.base.UsageException;

/** One option is wrong. It is named so that a file's reader can add the line. */
final class OptionException extends UsageException {
  private final String option;

  OptionException(String option, String problem) {
    super(option + ": " + problem);
    this.option = option;
  }

  String option() {
    return option;
  }
}
