import { TopicSuggestions, TopicsQuery } from "../schemas/review.js";
import type { App, Services } from "../services.js";
import { suggestTopics } from "../suggest-topics.js";

export function topicRoutes(app: App, { models }: Services): void {
  app.get(
    "/v1/taxonomy/suggestions",
    {
      config: { access: "public" },
      schema: {
        tags: ["directory"],
        operationId: "suggestTopics",
        summary: "The topics that an everyday word may mean",
        querystring: TopicsQuery,
        response: { 200: TopicSuggestions },
      },
    },
    ({ query }) => ({ topics: suggestTopics(models.model, query.q) }),
  );
}
