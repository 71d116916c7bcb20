package io.wiredesk.topic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an item relates to the story that is most like it.
 *
 * @param entry the story's closest entry
 * @param likeness the chance, from 0 to 1, that the item belongs to that story
 * @param shared the most telling words that both have
 * @param facts figures, changes of state and sentences that the item adds to the story
 * @param unseen the most telling words that the story lacks, which may be mere rewording
 * @param newAngle whether its title asks or tells something else about the same people or things
 * @param difference why it is another story despite those words; then the likeness is 0
 */
public record Match(
    Entry entry,
    double likeness,
    List<String> shared,
    List<String> facts,
    List<String> unseen,
    boolean newAngle,
    @Nullable String difference) {}
