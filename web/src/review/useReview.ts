import { useEffect, useState } from "preact/hooks";
import { type Answer, fetchReview } from "../net/api";
import type { Review } from "../protocol";

export function useReview(table: string) {
  const [answer, setAnswer] = useState<Answer<Review> | null>(null);
  useEffect(() => {
    fetchReview(table).then(setAnswer);
  }, [table]);
  return answer;
}
