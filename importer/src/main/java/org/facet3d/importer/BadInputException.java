package org.facet3d.importer;

/** A fault in what the user gave. The message is one line that names file, cause and remedy. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes the line to show to the user. */
  public BadInputException(String message) {
    super(message);
  }

  /** Takes the line to show to the user, and the failure behind it. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The same fault, said of the file or other thing in which it lies. */
  public BadInputException in(Object place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
