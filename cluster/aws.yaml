# A cluster of virtual machines:  ray up cluster/aws.yaml,  and afterwards  ray down cluster/aws.yaml
# `ray dashboard cluster/aws.yaml` opens the tunnel that `ray job submit` needs.
cluster_name: raysys
max_workers: 8
idle_timeout_minutes: 5
provider:
  type: aws
  region: us-west-2
auth:
  ssh_user: ubuntu
docker:
  image: raysys:0.1.0  # built from cluster/Dockerfile, under the name that your registry gives it
  container_name: raysys
head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}  # the head only reads and writes
    node_config:
      InstanceType: m7a.large
  worker:
    min_workers: 1
    max_workers: 8
    resources: {}
    node_config:
      InstanceType: m7a.2xlarge
      InstanceMarketOptions: {MarketType: spot}  # a lost worker costs only the essays that it held
setup_commands: []  # the image has everything
head_setup_commands: []
