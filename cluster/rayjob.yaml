# One batch on Kubernetes, with KubeRay. The cluster starts for the job, grows with it, and ends after it.
#
#   kubectl create secret generic raysys --from-literal=AWS_ACCESS_KEY_ID=... --from-literal=AWS_SECRET_ACCESS_KEY=...
#   kubectl apply -f cluster/rayjob.yaml
#
# Finished rows are kept beside the output, so each retry goes on from where the last one ended.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: raysys-score
spec:
  entrypoint: >-
    python /opt/raysys/jobs/score.py s3://exam/essays -o s3://exam/scores.parquet --rows-per-file 50000
    --model s3://exam/model
  backoffLimit: 3
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: {mode: token}  # KubeRay makes one, and gives it to every pod
    enableInTreeAutoscaling: true
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"  # the head only drives the job
      template:
        spec:
          containers:
            - name: head
              image: raysys:0.2.0  # built from cluster/Dockerfile, under the name that your registry gives it
              envFrom:
                - secretRef: {name: raysys}  # add MLFLOW_TRACKING_URI to it to keep the run's record
              resources:
                requests: {cpu: "2", memory: 6Gi}
                limits: {cpu: "2", memory: 6Gi}
    workerGroupSpecs:
      - groupName: cpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 8
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: worker
                image: raysys:0.2.0
                envFrom:
                  - secretRef: {name: raysys}  # the workers read and write the store themselves
                resources:
                  requests: {cpu: "8", memory: 8Gi}
                  limits: {cpu: "8", memory: 8Gi}
