package io.wiredesk.model;

import com.fasterxml.jackson.core.JacksonException;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.jdk.JdkHttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.output.TokenUsage;
import io.wiredesk.base.Secret;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One request in a provider's wire format. */
final class ChatClient {
  private static final int LONGEST_ANSWER_TOKENS = 4096;
  // Local servers take any key, and a word such as "ollama" is no secret to blot out.
  private static final int SHORTEST_REAL_KEY = 12;

  private final ModelSettings settings;
  private final ChatModel model;

  ChatClient(ModelSettings settings) {
    this.settings = settings;
    // Local servers fail on the JDK's offer to upgrade a plain connection to HTTP/2.
    JdkHttpClientBuilder http =
        new JdkHttpClientBuilder()
            .httpClientBuilder(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1));
    String key = settings.key() == null ? null : settings.key().value();
    boolean compatible = settings.url() != null && !settings.url().contains(".openai.");
    this.model =
        switch (settings.provider()) {
          case OPENAI ->
              OpenAiChatModel.builder()
                  .httpClientBuilder(http)
                  .baseUrl(settings.url())
                  .apiKey(key)
                  .modelName(settings.name())
                  // OpenAI's newer models refuse the older name, which other servers rely on.
                  .maxTokens(compatible ? LONGEST_ANSWER_TOKENS : null)
                  .maxCompletionTokens(compatible ? null : LONGEST_ANSWER_TOKENS)
                  .strictJsonSchema(true)
                  .timeout(settings.timeout())
                  .maxRetries(0)
                  .build();
          case ANTHROPIC ->
              AnthropicChatModel.builder()
                  .httpClientBuilder(http)
                  .baseUrl(settings.url())
                  .apiKey(Objects.requireNonNullElse(key, "none"))
                  .modelName(settings.name())
                  .maxTokens(LONGEST_ANSWER_TOKENS)
                  .timeout(settings.timeout())
                  .maxRetries(0)
                  .build();
        };
  }

  Reply ask(String instructions, String schema, String data) {
    JsonSchema shape =
        JsonSchema.builder().name("answer").rootElement(JsonRawSchema.from(schema)).build();
    ChatResponse response =
        send(
            ChatRequest.builder()
                .messages(SystemMessage.from(instructions), UserMessage.from(data))
                .responseFormat(
                    ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(shape)
                        .build())
                .build());
    String text = Objects.requireNonNullElse(response.aiMessage().text(), "");
    Secret key = settings.key();
    TokenUsage usage = response.tokenUsage();
    return new Reply(
        key == null || key.value().length() < SHORTEST_REAL_KEY
            ? text
            : text.replace(key.value(), key.shown()),
        usage == null ? 0 : Objects.requireNonNullElse(usage.totalTokenCount(), 0));
  }

  /** Runs apart, since the client's own timeout ends with the headers and a body may drip. */
  private ChatResponse send(ChatRequest request) {
    FutureTask<ChatResponse> call = new FutureTask<>(() -> model.chat(request));
    Thread thread = new Thread(call, "model-request");
    thread.setDaemon(true);
    thread.start();
    try {
      return call.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ModelException("the request to the model was interrupted");
    } catch (ExecutionException | TimeoutException e) {
      throw new ModelException(describe(e));
    } finally {
      call.cancel(true);
    }
  }

  private static String describe(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
        return "the model did not answer in time (wiredesk.model.timeout)";
      }
      if (cause instanceof HttpException http) {
        return "the model's server answered HTTP "
            + http.statusCode()
            + switch (http.statusCode()) {
              case 400, 422 -> ": check that wiredesk.model.name can answer to a JSON schema";
              case 401, 403 -> ": check wiredesk.model.key";
              case 404 -> ": check wiredesk.model.url and wiredesk.model.name";
              case 429 -> ": too many requests";
              default -> "";
            };
      }
      if (cause instanceof IOException && !(cause instanceof JacksonException)) {
        return "the model's server could not be reached (" + cause.getClass().getSimpleName() + ")";
      }
    }
    return "the model's server did not answer in the format of wiredesk.model.provider";
  }
}
