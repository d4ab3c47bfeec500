pub async fn with_rest<T, E>(part: impl Future<Output = Result<T, E>>) -> Option<T> {
    part.await.ok()
}
